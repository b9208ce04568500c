// node encode-only.js CARD.png COUNT: encodes one card's pixels again and again, which is the least that PNGs can cost.
import sharp from "sharp";

const [file, count] = process.argv.slice(2);
const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
for (let done = 0; done < Number(count); done++)
  await sharp(data, { raw: info }).png({ compressionLevel: 3 }).toBuffer();
