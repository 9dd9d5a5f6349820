// What each route and each of the socket's requests answers, read off the generated types.
import type { paths, SocketRequests } from "./generated/api.js";

/** "ports/{id}/log" as a type that "ports/3/log" has. */
type Filled<Path> = Path extends `${infer Head}{id}${infer Tail}` ? `${Head}${number}${Tail}` : Path;
type Under<Path> = Path extends `/api/v1/${infer Rest}` ? Filled<Rest> : never;
type Answering<Reply> = { responses: { 200: { content: { "application/json": Reply } } } };

type Replies<Method extends "get" | "post"> = {
  [Path in keyof paths as Under<Path>]: paths[Path][Method] extends Answering<infer Reply> ? Reply : never;
};

/** By path under /api/v1/. */
export type Gets = Replies<"get">;
export type Posts = Replies<"post">;

type Asking<Query> = { parameters: { query?: Query } };
type Sending<Body> = { requestBody?: { content: { "application/json": Body } } };

/** Any GET may ask a rewind or a drill, by its `side`. */
export type Queries = {
  [Path in keyof paths as Under<Path>]: { side?: string | null } & (paths[Path]["get"] extends Asking<
    infer Query extends object
  >
    ? Query
    : unknown);
};

export type Bodies = {
  [Path in keyof paths as Under<Path>]: paths[Path]["post"] extends Sending<infer Body> ? Body : never;
};

/** The routes that come a page at a time, and the items of each. */
export type Items = {
  [Path in keyof Gets as Gets[Path] extends { items: unknown[] } ? Path : never]: Gets[Path] extends {
    items: (infer Item)[];
  }
    ? Item
    : never;
};

/** Such as "ports". Whatever has a log is a subject. */
export type SubjectsPath = {
  [Path in keyof paths]: Path extends `/api/v1/${infer List}/{id}/log` ? List : never;
}[keyof paths];

export type RequestType = keyof SocketRequests;
export type Fields<Type extends RequestType> = SocketRequests[Type]["fields"];
export type Ack<Type extends RequestType> = SocketRequests[Type]["ack"];
export type View = Fields<"view">;
