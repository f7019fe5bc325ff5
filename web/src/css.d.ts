/** Each class is a named export. The build fails on a name that the sheet lacks. */
declare module "*.module.css" {
  const names: Record<string, string>;
  export = names;
}
