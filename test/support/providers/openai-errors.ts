import type { Dialect } from "./script.ts";

export const error: Dialect["error"] = (status, message, code) => ({
  status,
  body: {
    error: {
      message,
      type: status >= 500 ? "server_error" : "invalid_request_error",
      param: null,
      code: code ?? null,
    },
  },
});

/** The failures that Responses and Chat Completions share. */
export const failures = {
  "rate-limit": error(429, "Rate limit reached on tokens per min (TPM).", "rate_limit_exceeded"),
  quota: error(429, "You exceeded your current quota.", "insufficient_quota"),
  "server-error": error(500, "The server had an error while processing your request."),
  context: error(400, "Your input is more than this model can take.", "context_length_exceeded"),
  "no-images": error(400, "Invalid content type. image_url is only supported by certain models."),
  "no-model": error(404, "The model does not exist or you do not have access to it.", "model_not_found"),
};
