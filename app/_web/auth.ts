import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import GitHub from "next-auth/providers/github";
import { isArgusError } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";
import { currentSite } from "@/lib/operations/current-site";
import { sessionClaimsSchema } from "@/lib/operations/people/authenticate-session";
import { signIn as signInWithPassword } from "@/lib/operations/people/sign-in";
import { signInWithIdentity } from "@/lib/operations/people/sign-in-with-identity";
import { clientAddress } from "./client-address";
import { pageContext } from "./page-context";
import { safeReturnPath } from "./return-path";
import { SESSION_SECONDS, sessionCookie } from "./session-cookie";
import { signInProviders } from "./sign-in-providers";

const password = Credentials({
  credentials: { email: {}, password: {} },
  async authorize({ email, password }) {
    try {
      const claims = await signInWithPassword(await pageContext(), await clientAddress(), {
        email,
        password,
      });
      return { id: claims.userId, ...claims };
    } catch (error) {
      // next-auth passes only its own errors on, so ours travels inside one.
      throw isArgusError(error) ? Object.assign(new CredentialsSignin(), { refusal: error }) : error;
    }
  },
});

function providers({ settings: { github, oidc } }: Site): NextAuthConfig["providers"] {
  const all: NextAuthConfig["providers"] = [password];
  if (github) all.push(GitHub({ ...github, checks: ["pkce", "state"] }));
  if (oidc)
    all.push({ id: "oidc", type: "oidc", ...oidc, checks: ["pkce", "state", "nonce"], idToken: false });
  return all;
}

/** next-auth builds its callback URLs from this variable, and otherwise from a Host header. */
function pinOrigin(site: Site): void {
  process.env.AUTH_URL = new URL(site.settings.publicUrl).origin;
}

function configure(): NextAuthConfig {
  const site = currentSite();
  const cookie = sessionCookie(site);
  pinOrigin(site);
  return {
    secret: site.secrets.sessionSecrets,
    trustHost: true,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    cookies: { sessionToken: cookie },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: providers(site),
    logger: {
      error(error) {
        if (!(error instanceof CredentialsSignin)) site.log.warn({ error }, "a sign-in failed");
      },
    },
    callbacks: {
      async signIn({ user, account }) {
        if (account?.type === "credentials") return true;
        const ctx = await pageContext();
        const provider = signInProviders(site).find(({ id }) => id === account?.provider)?.key;
        const identity = {
          provider,
          subject: account?.providerAccountId,
          email: user.email,
          name: user.name,
        };
        try {
          // With no adapter, this same object goes on to the `jwt` callback.
          Object.assign(user, await signInWithIdentity(ctx, await clientAddress(), identity));
          return true;
        } catch (error) {
          if (!isArgusError(error)) throw error;
          return `/sign-in?error=${error.code}`;
        }
      },
      jwt: ({ token, user }) => (user ? sessionClaimsSchema.parse(user) : token),
      redirect: ({ url, baseUrl }) =>
        baseUrl + (safeReturnPath(url.startsWith(`${baseUrl}/`) ? url.slice(baseUrl.length) : url) ?? "/"),
    },
  };
}

const nextAuth = NextAuth(configure);

export const { handlers } = nextAuth;

/** Sets the session cookie, or throws the operation's own refusal. */
export async function signInWithCredentials(email: string, password: string): Promise<void> {
  let outcome: string;
  try {
    outcome = await nextAuth.signIn("credentials", { email, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    throw error instanceof CredentialsSignin && "refusal" in error ? error.refusal : error;
  }
  if (new URL(outcome).pathname !== "/") throw new Error("Missing session after a sign-in");
}

/** Redirects to the provider, which sends the browser back to `returnTo`. */
export async function signInWithProvider(id: string, returnTo: string): Promise<void> {
  await nextAuth.signIn(id, { redirectTo: returnTo });
}

export async function signOut(): Promise<void> {
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}
