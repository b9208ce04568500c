import { InputError, isInputError, joinPlaces } from "../../input/input-error.ts";
import { pageInFile, type Project } from "../../project/project.ts";

interface AstroFault extends Error {
  readonly id?: string;
  readonly hint?: string;
  readonly loc?: { readonly file?: string; readonly line?: number };
}

/** An error out of Astro, in the author's terms if one of their pages caused it. */
export function inAuthorsTerms(error: unknown, project: Project): unknown {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (isInputError(cause)) return new InputError(cause.problems);
  }
  if (!(error instanceof Error)) return error;
  const { id, loc, hint, message } = error as AstroFault;
  const page = [loc?.file, id]
    .map((file) => file && pageInFile(project, file.replace(/\?.*/, "")))
    .find(Boolean);
  if (!page) return error;
  return new InputError({
    place: joinPlaces(page.shownAs, loc?.line && loc.file === page.file ? `line ${loc.line}` : ""),
    message: message.replace(/^\[[^\]]+\]\s*/, "").split("\n")[0] ?? "",
    hint,
  });
}
