export { Almanac } from "./Almanac";
