import type { MiddlewareHandler } from "astro";
import { InputError, isInputError } from "../input/input-error.ts";
import { placeOf } from "./context.ts";

/** An author's own code can fail only once it runs, and Astro would not say on which page. */
export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  try {
    return await next();
  } catch (error) {
    const { page } = placeOf(url);
    if (!page || isInputError(error) || !(error instanceof Error)) throw error;
    throw new InputError({
      place: page.shownAs,
      message: `the page could not be drawn: ${error.message.split("\n")[0]}`,
      hint: "Look at the code in its imports, its braces and its <WebOnly> parts.",
    });
  }
};
