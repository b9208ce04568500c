/// <reference types="astro/client" />
import layoutWasm from "satori/layout.wasm?url";
import shaperWasm from "harfbuzzjs/hb.wasm?url";
import subsetterWasm from "harfbuzzjs/hb-subset.wasm?url";
import playfairDisplay400 from "@expo-google-fonts/playfair-display/400Regular/PlayfairDisplay_400Regular.ttf?url";
import playfairDisplay700 from "@expo-google-fonts/playfair-display/700Bold/PlayfairDisplay_700Bold.ttf?url";
import playfairDisplay900 from "@expo-google-fonts/playfair-display/900Black/PlayfairDisplay_900Black.ttf?url";
import playfairDisplay400Italic from "@expo-google-fonts/playfair-display/400Regular_Italic/PlayfairDisplay_400Regular_Italic.ttf?url";
import playfairDisplay700Italic from "@expo-google-fonts/playfair-display/700Bold_Italic/PlayfairDisplay_700Bold_Italic.ttf?url";
import sourceSerif400 from "@expo-google-fonts/source-serif-4/400Regular/SourceSerif4_400Regular.ttf?url";
import sourceSerif600 from "@expo-google-fonts/source-serif-4/600SemiBold/SourceSerif4_600SemiBold.ttf?url";
import sourceSerif700 from "@expo-google-fonts/source-serif-4/700Bold/SourceSerif4_700Bold.ttf?url";
import sourceSerif400Italic from "@expo-google-fonts/source-serif-4/400Regular_Italic/SourceSerif4_400Regular_Italic.ttf?url";
import sourceSerif700Italic from "@expo-google-fonts/source-serif-4/700Bold_Italic/SourceSerif4_700Bold_Italic.ttf?url";
import bricolageGrotesque400 from "@expo-google-fonts/bricolage-grotesque/400Regular/BricolageGrotesque_400Regular.ttf?url";
import bricolageGrotesque600 from "@expo-google-fonts/bricolage-grotesque/600SemiBold/BricolageGrotesque_600SemiBold.ttf?url";
import bricolageGrotesque700 from "@expo-google-fonts/bricolage-grotesque/700Bold/BricolageGrotesque_700Bold.ttf?url";
import bricolageGrotesque800 from "@expo-google-fonts/bricolage-grotesque/800ExtraBold/BricolageGrotesque_800ExtraBold.ttf?url";
import sourceSans400 from "@expo-google-fonts/source-sans-3/400Regular/SourceSans3_400Regular.ttf?url";
import sourceSans600 from "@expo-google-fonts/source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf?url";
import sourceSans700 from "@expo-google-fonts/source-sans-3/700Bold/SourceSans3_700Bold.ttf?url";
import sourceSans400Italic from "@expo-google-fonts/source-sans-3/400Regular_Italic/SourceSans3_400Regular_Italic.ttf?url";
import sourceSans700Italic from "@expo-google-fonts/source-sans-3/700Bold_Italic/SourceSans3_700Bold_Italic.ttf?url";
import notoSans400 from "@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf?url";
import notoSans700 from "@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf?url";
import notoSans400Italic from "@expo-google-fonts/noto-sans/400Regular_Italic/NotoSans_400Regular_Italic.ttf?url";
import notoSans700Italic from "@expo-google-fonts/noto-sans/700Bold_Italic/NotoSans_700Bold_Italic.ttf?url";
import notoSansSymbols400 from "@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf?url";

/** Vite copies a file into the site only if it sees an import of it, so each is named here. */
const addresses: Readonly<Record<string, string>> = {
  "satori/layout.wasm": layoutWasm,
  "harfbuzzjs/hb.wasm": shaperWasm,
  "harfbuzzjs/hb-subset.wasm": subsetterWasm,
  "@expo-google-fonts/playfair-display/400Regular/PlayfairDisplay_400Regular.ttf": playfairDisplay400,
  "@expo-google-fonts/playfair-display/700Bold/PlayfairDisplay_700Bold.ttf": playfairDisplay700,
  "@expo-google-fonts/playfair-display/900Black/PlayfairDisplay_900Black.ttf": playfairDisplay900,
  "@expo-google-fonts/playfair-display/400Regular_Italic/PlayfairDisplay_400Regular_Italic.ttf":
    playfairDisplay400Italic,
  "@expo-google-fonts/playfair-display/700Bold_Italic/PlayfairDisplay_700Bold_Italic.ttf":
    playfairDisplay700Italic,
  "@expo-google-fonts/source-serif-4/400Regular/SourceSerif4_400Regular.ttf": sourceSerif400,
  "@expo-google-fonts/source-serif-4/600SemiBold/SourceSerif4_600SemiBold.ttf": sourceSerif600,
  "@expo-google-fonts/source-serif-4/700Bold/SourceSerif4_700Bold.ttf": sourceSerif700,
  "@expo-google-fonts/source-serif-4/400Regular_Italic/SourceSerif4_400Regular_Italic.ttf":
    sourceSerif400Italic,
  "@expo-google-fonts/source-serif-4/700Bold_Italic/SourceSerif4_700Bold_Italic.ttf": sourceSerif700Italic,
  "@expo-google-fonts/bricolage-grotesque/400Regular/BricolageGrotesque_400Regular.ttf":
    bricolageGrotesque400,
  "@expo-google-fonts/bricolage-grotesque/600SemiBold/BricolageGrotesque_600SemiBold.ttf":
    bricolageGrotesque600,
  "@expo-google-fonts/bricolage-grotesque/700Bold/BricolageGrotesque_700Bold.ttf": bricolageGrotesque700,
  "@expo-google-fonts/bricolage-grotesque/800ExtraBold/BricolageGrotesque_800ExtraBold.ttf":
    bricolageGrotesque800,
  "@expo-google-fonts/source-sans-3/400Regular/SourceSans3_400Regular.ttf": sourceSans400,
  "@expo-google-fonts/source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf": sourceSans600,
  "@expo-google-fonts/source-sans-3/700Bold/SourceSans3_700Bold.ttf": sourceSans700,
  "@expo-google-fonts/source-sans-3/400Regular_Italic/SourceSans3_400Regular_Italic.ttf": sourceSans400Italic,
  "@expo-google-fonts/source-sans-3/700Bold_Italic/SourceSans3_700Bold_Italic.ttf": sourceSans700Italic,
  "@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf": notoSans400,
  "@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf": notoSans700,
  "@expo-google-fonts/noto-sans/400Regular_Italic/NotoSans_400Regular_Italic.ttf": notoSans400Italic,
  "@expo-google-fonts/noto-sans/700Bold_Italic/NotoSans_700Bold_Italic.ttf": notoSans700Italic,
  "@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf": notoSansSymbols400,
};

export async function loadAsset(asset: string): Promise<Uint8Array> {
  const address = addresses[asset];
  if (!address) throw new Error(`${asset} is not part of this site.`);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}
