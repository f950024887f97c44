import type { NextConfig } from "next";

/** For every reply. Pages get their content security policy from proxy.ts, since it holds a nonce. */
const SECURITY_HEADERS = [
  { key: "X-Content-Type-Options", value: "nosniff" },
  { key: "X-Frame-Options", value: "DENY" },
  // Keeps one-time links out of other sites' logs. `no-referrer` would also blank the Origin of our forms.
  { key: "Referrer-Policy", value: "same-origin" },
  { key: "Cross-Origin-Opener-Policy", value: "same-origin" },
  { key: "Permissions-Policy", value: "camera=(), geolocation=(), microphone=(), payment=()" },
];

const API_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox";

const config: NextConfig = {
  distDir: process.env.ARGUS_NEXT_DIR || ".next",
  // From the sources, so that hosts that each built them agree.
  generateBuildId: () => process.env.ARGUS_BUILD_ID ?? null,
  poweredByHeader: false,
  // Otherwise a request to 127.0.0.1 reads as one to localhost, and an OAuth callback no longer matches.
  skipProxyUrlNormalize: true,
  // Keeps metadata in the head for everyone, since a cached page may next go to a link previewer.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  // `npm run typecheck` checks types, so that the first start does not wait for it.
  typescript: { ignoreBuildErrors: true },
  // These read files of their own at run time, which a bundle would leave behind.
  serverExternalPackages: ["bullmq", "ioredis", "undici", "@rdkit/rdkit", "prom-client"],
  experimental: {
    // Forms are small. An upload goes to a route under /api, which the proxy leaves alone.
    serverActions: { bodySizeLimit: "1mb" },
    // Nothing reads the maps, and CI never builds twice.
    turbopackSourceMaps: false,
    turbopackInputSourceMaps: false,
    turbopackFileSystemCacheForBuild: !process.env.CI,
  },
  headers: async () => [
    { source: "/:path*", headers: SECURITY_HEADERS },
    { source: "/api/v1/:path*", headers: [{ key: "Content-Security-Policy", value: API_POLICY }] },
  ],
};

export default config;
