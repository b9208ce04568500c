import { inputName, readInputBytes } from "../../files/read-input.ts";
import type { CardList, ReadOptions } from "./card-list.ts";
import { LIMITS } from "./limits.ts";
import { readCardList } from "./read.ts";

/** `shownAs` is the name that messages give the file. */
export async function loadCardList(
  path: string,
  options: ReadOptions = {},
  shownAs = inputName(path),
): Promise<CardList> {
  return readCardList(await readInputBytes(path, LIMITS.bytes), shownAs, options);
}
