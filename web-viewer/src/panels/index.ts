import "./parts/parts.css";

export { Almanac } from "./almanac/Almanac";
export { Chronicle } from "./history/Chronicle";
export { NewsList } from "./history/NewsList";
export { Inspector } from "./Inspector";
export { Search } from "./Search";
