const BASE = import.meta.env.BASE_URL.replace(/\/$/, "");

/** An address on the site, such as `/downloads/`, under the path that the site is published at. */
export function withBase(route: string): string {
  return BASE + route;
}

export function withoutBase(pathname: string): string {
  return decodeURI(pathname).slice(decodeURI(BASE).length) || "/";
}
