import type { MiddlewareHandler } from 'hono';
import { COUNT_ONLY_RULES } from '../../firewall';

/** AWS publishes only examples of what its common rules match, so these patterns cover only those. */
const PATTERNS = {
  CrossSiteScripting: /<script/i,
  EC2MetaDataSSRF: /latest\/meta-data/,
  GenericLFI: /\.\.\//,
  GenericRFI: /(https?|ftps?|file):\/\/\d+(\.\d+){3}/i,
  RestrictedExtensions: /\.(log|ini)$/i,
};

/** Emulates WAF's common rules on a URL's path and query, as the stack configures them. */
export const firewall: MiddlewareHandler = async (c, next) => {
  const parts = { URIPATH: [c.req.path], QUERYARGUMENTS: [...new URL(c.req.url).searchParams.values()] };
  const isBlocked = Object.entries(PATTERNS).some(([rule, pattern]) =>
    Object.entries(parts).some(
      ([part, texts]) =>
        !COUNT_ONLY_RULES.includes(`${rule}_${part}`) && texts.some((text) => pattern.test(text)),
    ),
  );
  return isBlocked ? c.html('Request blocked.', 403) : next();
};
