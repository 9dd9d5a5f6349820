import "./tokens.css";
import "./state/theme";
