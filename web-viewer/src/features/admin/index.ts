export { Admin } from "./Admin";
export { Stir } from "./Stir";
export { stirAtClick } from "./stirring";
