export { Legend } from "./Legend";
export { OverlayMenu } from "./OverlayMenu";
