/** What the proxy and the pages agree on. The proxy is bundled apart, so this file imports nothing. */

export const SESSION_COOKIE = "argus.session";

/** The path and query of the page being served, set by the proxy. */
export const PATH_HEADER = "x-argus-path";

/** The same as `serverActions.bodySizeLimit`, which also covers a body of undeclared length. */
export const MAX_FORM_BYTES = 1024 * 1024;
