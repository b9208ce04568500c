// node typst-deck.js FOLDER: Typst sets FOLDER/cards.csv nine to a page, in the fonts of the built-in card.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";

const [folder] = process.argv.slice(2);
const fontBlobs = [
  "playfair-display/700Bold/PlayfairDisplay_700Bold.ttf",
  "source-serif-4/400Regular/SourceSerif4_400Regular.ttf",
].map((file) => readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`)));

const mainFileContent = `
#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: "Source Serif 4", size: 9.5pt)
#let display(size, fill, body) = text(font: "Playfair Display", weight: 700, size: size, fill: fill, body)
#let card(row) = box(width: 180pt, height: 252pt, fill: rgb(row.Color), {
  place(dx: 10pt, dy: 10pt, circle(radius: 14pt, fill: white, inset: 0pt,
    align(center + horizon, display(15pt, rgb(row.Color), row.Value))))
  place(dx: 44pt, dy: 10pt, box(width: 124pt, height: 28pt, align(horizon, display(14pt, white, row.Name))))
  place(dx: 10pt, dy: 44pt, box(width: 160pt, height: 198pt, fill: white, radius: 5pt, inset: 10pt,
    align(center + horizon, row.Text)))
})
#grid(columns: 3, ..csv("cards.csv", row-type: dictionary).map(card))`;

const compiler = NodeCompiler.create({ workspace: folder, fontArgs: [{ fontBlobs }] });
writeFileSync(join(folder, "typst.pdf"), compiler.pdf({ mainFileContent }));
