// The bundler imports these as text.
declare module "*.piles" {
  const text: string;
  export default text;
}
declare module "*.in" {
  const text: string;
  export default text;
}
declare module "*.pddl" {
  const text: string;
  export default text;
}
