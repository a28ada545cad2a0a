/** A module with all that it imports, as the text of one script. `scripts/embed-programs.mjs` makes it. */
declare module "*.program" {
  export const program: string;
}
