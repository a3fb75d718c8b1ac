// The build that Octokit's plugins already bundle. It ships without types.
declare module "bottleneck/light.js" {
  export { default } from "bottleneck";
}
