export { InChronicle } from "./actions";
export { Chronicle } from "./Chronicle";
export { NewsList } from "./NewsList";
