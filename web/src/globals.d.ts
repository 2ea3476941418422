/** The folders of the catalogue, filled in by build.js. */
declare const LANGUAGES: string[];

declare module "*.css";
declare module "*.svg" {
  const text: string;
  export default text;
}
