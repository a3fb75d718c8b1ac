import { setTimeout as sleep } from "node:timers/promises";
import { isWorthWaiting } from "./api.ts";

const MAX_ATTEMPTS = 3;

/** What Octokit throws for a request. It gives a network failure status 500. */
export interface ApiError extends Error {
  readonly status: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === "HttpError";
}

/** The token may not do this. GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
export function isRefusal(error: unknown): boolean {
  return isApiError(error) && [403, 404].includes(error.status) && !isThrottled(error);
}

/** GitHub understood the request and will never take it as it is. */
export function isRejection(error: unknown): error is ApiError {
  return isApiError(error) && error.status === 422 && !isThrottled(error);
}

/** An account can have one pending review on a pull request, and can post nothing beside it. */
export function isDraftInTheWay(error: unknown): boolean {
  return isRejection(error) && /one pending review/i.test(error.message);
}

function isThrottled({ status, message, response }: ApiError): boolean {
  return (
    status === 429 ||
    response?.headers["retry-after"] !== undefined ||
    /rate limit|submitted too quickly/i.test(message)
  );
}

/** For a read that we can do without: gives nothing where GitHub does not answer it. */
export async function optional<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isApiError(error)) return undefined;
    throw error;
  }
}

/**
 * Sends a write that must not happen twice. GitHub can answer 502 to one that it has stored, so the retry plugin is
 * switched off, and before each new attempt `findStored` looks for it, giving nothing if it is not there.
 */
export async function writeOnce<T>(
  send: (options: { request: { retries: 0 } }) => Promise<T>,
  findStored: () => Promise<T | undefined | false>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await send({ request: { retries: 0 } });
    } catch (error) {
      const seconds = secondsBeforeRetry(error, attempt);
      if (seconds === undefined) throw error;
      await sleep(seconds * 1000);
      const stored = await findStored();
      if (stored) return stored;
      if (attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

function secondsBeforeRetry(error: unknown, attempt: number): number | undefined {
  if (!isApiError(error)) return undefined;
  if (error.status >= 500) return attempt;
  // The throttling plugin knows these two, and has already waited or declined to.
  const wasHandled = /secondary rate/i.test(error.message) || error.response?.headers["x-ratelimit-remaining"] === "0";
  if (wasHandled || !isThrottled(error)) return undefined;
  const seconds = Number(error.response?.headers["retry-after"] ?? 3 * attempt);
  return isWorthWaiting(seconds) ? seconds : undefined;
}
