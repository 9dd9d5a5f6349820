export { InChronicle } from "./actions";
export { Chronicle } from "./Chronicle";
export { NewsList } from "./NewsList";
export { Entries } from "./Entries";
export { Thread } from "./Thread";
