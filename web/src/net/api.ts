import type { Failure, PhraseJson } from "../protocol";
import { transport } from "./transport";

/** The tables said no; `reason` says why. */
export class Refusal extends Error {
  constructor(readonly reason: PhraseJson) {
    super(reason.key);
  }
}

const jsonFile = (value: object) => new Blob([JSON.stringify(value)], { type: "application/json" });

async function request(route: string, body?: object): Promise<Response> {
  const file = body instanceof Blob ? body : body && jsonFile(body);
  const response = await transport.request(route, file);
  if (!response.ok) throw new Refusal(((await response.json()) as Failure).reason);
  return response;
}

/** GET, or POST if there is a body: a file as it is, anything else as JSON. */
export async function api<T>(route: string, body?: object): Promise<T> {
  const response = await request(route, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Like `api`, for an answer that is wanted as a file. */
export const fileAt = async (route: string, body?: object): Promise<Blob> =>
  (await request(route, body)).blob();
