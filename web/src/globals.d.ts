/** The folders of the catalogue, filled in by bundle.js. */
declare const LANGUAGES: string[];
/** True in the static site, which has no server and so reaches no other device. */
declare const IS_SITE: boolean;

declare module "*.css";
declare module "*.svg" {
  const text: string;
  export default text;
}
