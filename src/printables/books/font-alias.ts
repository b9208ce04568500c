const DIRECTORY_START = 12;
const ENTRY_SIZE = 16;
const [FAMILY, FULL_NAME, POSTSCRIPT_NAME] = [1, 4, 6];
const WEIGHT_OFFSET = 4;

export interface Alias {
  readonly family: string;
  readonly postScriptName: string;
  readonly weight: number;
  readonly italic: boolean;
}

function nameTable({ family, postScriptName, italic }: Alias): Buffer {
  const names = [
    [FAMILY, family],
    [FULL_NAME, italic ? `${family} Italic` : family],
    [POSTSCRIPT_NAME, postScriptName],
  ] as const;
  const fields = [0, names.length, 6 + 12 * names.length];
  let offset = 0;
  for (const [id, text] of names) {
    fields.push(3, 1, 0x409, id, text.length * 2, offset);
    offset += text.length * 2;
  }
  const texts = names.map(([, text]) => Buffer.from(text, "utf16le"));
  const header = Buffer.alloc(fields.length * 2);
  fields.forEach((field, index) => header.writeUInt16LE(field, index * 2));
  return Buffer.concat([header, ...texts]).swap16();
}

/**
 * A copy of a font under another name. Typst finds fonts by the names inside them, among them the computer's own,
 * so this is what makes it use exactly the files that a game names.
 */
export function aliasFont(bytes: Uint8Array, alias: Alias): Buffer {
  const names = nameTable(alias);
  const padding = Buffer.alloc((4 - (bytes.length % 4)) % 4);
  const font = Buffer.concat([bytes, padding, names]);
  const start = font.toString("latin1", 0, 4) === "ttcf" ? font.readUInt32BE(12) : 0;
  for (let table = 0; table < font.readUInt16BE(start + 4); table++) {
    const entry = start + DIRECTORY_START + table * ENTRY_SIZE;
    const tag = font.toString("latin1", entry, entry + 4);
    if (tag === "OS/2") font.writeUInt16BE(alias.weight, font.readUInt32BE(entry + 8) + WEIGHT_OFFSET);
    if (tag !== "name") continue;
    font.writeUInt32BE(bytes.length + padding.length, entry + 8);
    font.writeUInt32BE(names.length, entry + 12);
  }
  return font;
}
