import type { Theme } from "./game.ts";

export const DEFAULT_THEME: Theme = {
  colors: { accent: "#1c5a56", secondary: "#c98a2b", ink: "#1c1f1e", paper: "#fbf9f3" },
  fonts: { display: { family: "Playfair Display" }, text: { family: "Source Sans 3" } },
};
