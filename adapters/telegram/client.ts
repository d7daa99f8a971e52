import type { RawApi } from "grammy";
import type { ApiSuccess, InputFile } from "grammy/types";
import type { FormFile, HttpClient, RequestBody } from "replywire/http";

export type Method = keyof RawApi;
type Params<M extends Method> = Parameters<RawApi[M]>[0];
type Result<M extends Method> = Awaited<ReturnType<RawApi[M]>>;

/** Adds a file to a call, and gives what stands for it among the parameters. */
export type Attach = (file: FormFile) => InputFile | string;

/** The Bot API. Each call gives its result, or throws a `SendError`. */
export interface Client {
  call<M extends Method>(method: M, params: Params<M>, signal: AbortSignal): Promise<Result<M>>;
  /** A call that may carry files. */
  upload<M extends Method>(
    method: M,
    paramsWith: (attach: Attach) => Params<M>,
    signal: AbortSignal,
  ): Promise<Result<M>>;
}

/** The client of a bot whose token we have. It uses grammY's types, and none of its code. */
export function tokenClient(http: HttpClient, token: string): Client {
  const post = <M extends Method>(method: M, request: RequestBody & { signal: AbortSignal }) =>
    http.post<ApiSuccess<Result<M>>>(`/bot${token}/${method}`, request).then(({ result }) => result);
  return {
    call: (method, params, signal) => post(method, { json: params ?? {}, signal }),
    upload(method, paramsWith, signal) {
      const files: Files = {};
      return post(method, { ...bodyOf(paramsWith(attachTo(files))!, files), signal });
    },
  };
}

/** A call's files, by the name of the form's field that carries each. */
export type Files = Record<string, FormFile>;

export function attachTo(files: Files): Attach {
  return (file) => {
    const name = `file${Object.keys(files).length}`;
    files[name] = file;
    return `attach://${name}`;
  };
}

/** JSON, or with files a form, in which each parameter that is an object is JSON. */
export function bodyOf(params: object, files: Files): RequestBody {
  if (Object.keys(files).length === 0) return { json: params };
  const fields = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === "object" ? JSON.stringify(value) : value,
  ]);
  return { multipart: { ...Object.fromEntries(fields), ...files } };
}
