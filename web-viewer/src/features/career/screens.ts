// Fetched as one, when the first of them is shown.
import "./career.css";

export { UnreadAbsence } from "./Absence";
export { Affairs } from "./Affairs";
export { Town } from "./Town";
