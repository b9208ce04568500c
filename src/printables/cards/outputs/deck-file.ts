/** A file of a folder of pictures. It is drawn only when its content is asked for, so few are held at once. */
export interface DeckFile {
  readonly name: string;
  content(): Promise<Uint8Array | string>;
}
