/** Wrangler loads these files beside the Worker, each as one string. */
declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
