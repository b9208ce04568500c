import { decodeText } from "../../input/decode-text.ts";
import { InputError } from "../../input/input-error.ts";
import { parseJson } from "../../input/json-text.ts";

/** Browsers keep about five million characters for a site, which UTF-8 can make three times as many bytes. */
export const LARGEST_BACKUP_MB = 16;

/** The data in a file that the visitor chose, still unchecked. The size is refused before anything is read. */
export async function readBackupFile(file: File): Promise<unknown> {
  if (file.size > LARGEST_BACKUP_MB * 1_000_000)
    throw new InputError({
      place: file.name,
      message: `the file is larger than the limit of ${LARGEST_BACKUP_MB} MB.`,
      hint: "No backup is that large. Check that you chose the right file.",
    });
  return parseJson(decodeText(new Uint8Array(await file.arrayBuffer()), file.name), file.name);
}
