import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CLIENT = { id: "argusboard", secret: "secret" };

/** An OpenID provider on loopback that signs in `provider.person` unasked. It checks the client, PKCE and the callback. */
export async function startMockOidc() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const grants = new Map();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    /** Null to refuse, as when somebody cancels. */
    person: null as { sub: string; email?: string; name?: string } | null,
    settings: {
      ARGUS_OIDC_ISSUER: issuer,
      ARGUS_OIDC_CLIENT_ID: CLIENT.id,
      ARGUS_OIDC_CLIENT_SECRET: CLIENT.secret,
      ARGUS_OIDC_NAME: "Example ID",
    },
    close: () => void server.close().closeAllConnections(),
  };

  function idToken(claims) {
    const now = Math.floor(Date.now() / 1000);
    const body = [{ alg: "RS256" }, { ...claims, iss: issuer, aud: CLIENT.id, iat: now, exp: now + 300 }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    return `${body}.${sign("sha256", Buffer.from(body), privateKey).toString("base64url")}`;
  }

  function authorize(query: URLSearchParams) {
    const code = randomUUID();
    grants.set(code, { query, person: provider.person });
    const outcome = provider.person ? { code } : { error: "access_denied" };
    return `${query.get("redirect_uri")}?${new URLSearchParams({ ...outcome, state: query.get("state") })}`;
  }

  function exchange(form: URLSearchParams, authorization: string) {
    const grant = grants.get(form.get("code"));
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const sound =
      authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}` &&
      grant?.query.get("code_challenge") === challenge &&
      grant.query.get("redirect_uri") === form.get("redirect_uri");
    if (!sound) return undefined;
    const id_token = idToken({ sub: grant.person.sub, nonce: grant.query.get("nonce") });
    return { token_type: "Bearer", access_token: form.get("code"), id_token };
  }

  server.on("request", async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (pathname === "/authorize")
      return response.writeHead(302, { location: authorize(searchParams) }).end();
    const { authorization = "" } = request.headers;
    const routes = {
      "/.well-known/openid-configuration": () => ({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/userinfo`,
        jwks_uri: `${issuer}/keys`,
        code_challenge_methods_supported: ["S256"],
      }),
      "/keys": () => ({ keys: [publicKey.export({ format: "jwk" })] }),
      "/token": async () => exchange(new URLSearchParams(await text(request)), authorization),
      "/userinfo": () => grants.get(authorization.slice("Bearer ".length))?.person,
    };
    const reply = await routes[pathname]?.();
    response.writeHead(reply ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(reply ?? { error: "invalid_grant" }));
  });
  return provider;
}
