export { Client, type ClientOptions } from "./client.js";
export { Connection, type ConnectionListener } from "./connection.js";
export { Conversation, type Message } from "./conversation.js";
export type * from "./generated/api.js";
export type { Tables } from "./generated/tables.js";
export { HttpApi } from "./http.js";
export { isRefusal, Refusal } from "./refusal.js";
export type * from "./routes.js";
export { type Channel, Mirror, type Row, Table } from "./stream/mirror.js";
