import { InputError } from "../input/input-error.ts";

const FAULTS: Readonly<Record<string, readonly [message: string, hint: string]>> = {
  ENOENT: [
    "there is no such file or folder.",
    "Check the spelling, and the folder that you run the command from.",
  ],
  EISDIR: ["this is a folder, not a file.", "Name a file."],
  ENOTDIR: ["a part of this path is a file, not a folder.", "Choose another path."],
  EEXIST: ["a part of this path is a file, not a folder.", "Choose another path."],
  EACCES: ["permission is denied.", "Choose another place, or change its permissions."],
  EPERM: ["permission is denied.", "Close any program that has it open, or choose another place."],
  EBUSY: ["another program has it open.", "Close it there and try again."],
  EROFS: ["the disk is read-only.", "Choose another place."],
  ENOSPC: ["the disk is full.", "Free some space and try again."],
  EDQUOT: ["your disk quota is used up.", "Free some space and try again."],
  ENAMETOOLONG: ["the name is too long.", "Choose a shorter one."],
  ELOOP: ["its links go round in a circle.", "Name the real file."],
};

export function faultCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Runs `work`, and turns the file-system faults that a user can mend into an InputError at `path`. */
export async function withFileFaults<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const fault = FAULTS[faultCode(error) ?? ""];
    throw fault ? new InputError({ place: path, message: fault[0], hint: fault[1] }) : error;
  }
}
