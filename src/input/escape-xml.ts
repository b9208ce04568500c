/** Keeps text as text inside an element, or an attribute in double quotes, of SVG or HTML. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
