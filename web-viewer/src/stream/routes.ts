// What each route and each of the socket's requests answers, read off the generated types.
import type { paths, SocketRequests } from "./api";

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

export type View = SocketRequests["view"]["fields"];
