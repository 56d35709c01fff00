// Writes a SmolLM2 checkpoint as the GGUF file that llama-server reads, for the live test.
// llama.cpp's own converter needs PyTorch, which takes longer to install than the test takes to run.
//   tsx scripts/live-model/to-gguf.ts FOLDER OUT.gguf
// The format is described in docs/gguf.md of ggml-org/ggml.
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Tensor {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}
interface Tokenizer {
  model: { vocab: Record<string, number>; merges: string[] };
  added_tokens: { id: number }[];
}

const [folder, out] = process.argv.slice(2);
if (!folder || !out) throw new Error("Usage: to-gguf.ts FOLDER OUT.gguf");
const config = JSON.parse(readFileSync(join(folder, "config.json"), "utf8"));
const tokenizer: Tokenizer = JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8"));

const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number): Buffer => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);

const VALUE_TYPES = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 };
const TENSOR_TYPES = { f32: 0, bf16: 30 };
const TOKEN_TYPES = { normal: 1, control: 3 };
const ALIGNMENT = 32;

const whole = (value: number): Buffer[] => [u32(VALUE_TYPES.u32), u32(value)];
const real = (value: number): Buffer[] => [u32(VALUE_TYPES.f32), f32(value)];
const words = (value: string): Buffer[] => [u32(VALUE_TYPES.text), text(value)];
const list = (type: number, items: Buffer[]): Buffer[] => [
  u32(VALUE_TYPES.list),
  u32(type),
  u64(items.length),
  Buffer.concat(items),
];

const tokens = Object.entries(tokenizer.model.vocab).sort(([, a], [, b]) => a - b);
const controls = new Set(tokenizer.added_tokens.map(({ id }) => id));
const metadata = Object.entries({
  "general.architecture": words("llama"),
  "llama.block_count": whole(config.num_hidden_layers),
  "llama.context_length": whole(config.max_position_embeddings),
  "llama.embedding_length": whole(config.hidden_size),
  "llama.feed_forward_length": whole(config.intermediate_size),
  "llama.attention.head_count": whole(config.num_attention_heads),
  "llama.attention.head_count_kv": whole(config.num_key_value_heads),
  "llama.attention.layer_norm_rms_epsilon": real(config.rms_norm_eps),
  "llama.rope.freq_base": real(config.rope_theta),
  "tokenizer.ggml.model": words("gpt2"),
  "tokenizer.ggml.pre": words("smollm"),
  "tokenizer.ggml.tokens": list(
    VALUE_TYPES.text,
    tokens.map(([token]) => text(token)),
  ),
  "tokenizer.ggml.token_type": list(
    VALUE_TYPES.i32,
    tokens.map(([, id]) => u32(controls.has(id) ? TOKEN_TYPES.control : TOKEN_TYPES.normal)),
  ),
  "tokenizer.ggml.merges": list(VALUE_TYPES.text, tokenizer.model.merges.map(text)),
  "tokenizer.ggml.bos_token_id": whole(config.bos_token_id),
  "tokenizer.ggml.eos_token_id": whole(config.eos_token_id),
});

const RENAMED = Object.entries({
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
});

const weights = openSync(join(folder, "model.safetensors"), "r");
function read(start: number, end: number): Buffer {
  const bytes = Buffer.alloc(end - start);
  readSync(weights, bytes, 0, bytes.length, start);
  return bytes;
}
const dataStart = 8 + Number(read(0, 8).readBigUInt64LE());
const { __metadata__: _, ...index } = JSON.parse(read(8, dataStart).toString()) as Record<string, Tensor>;
const tensors = Object.entries(index);

/** A tensor's bytes as llama.cpp wants them. */
function dataOf(name: string, { shape, data_offsets: [start, end] }: Tensor): Buffer {
  const bytes = read(dataStart + start, dataStart + end);
  // Vectors must be float32, of which bfloat16 is the upper half.
  if (shape.length === 1)
    return Buffer.from(Uint32Array.from(new Uint16Array(bytes.buffer), (half) => half << 16).buffer);
  if (!/[qk]_proj/.test(name)) return bytes;
  // Rotary embeddings pair row i of a head with row i + half. llama.cpp wants each pair side by side.
  const [rows = 0, columns = 0] = shape;
  const head = config.hidden_size / config.num_attention_heads;
  const reordered = Array.from({ length: rows }, (_, row) => {
    const place = row % head;
    const from = row - place + (place >> 1) + (place % 2) * (head / 2);
    return bytes.subarray(from * columns * 2, (from + 1) * columns * 2);
  });
  return Buffer.concat(reordered);
}

let offset = 0;
const descriptions = tensors.flatMap(([name, { dtype, shape, data_offsets }]) => {
  const vector = shape.length === 1;
  const size = (data_offsets[1] - data_offsets[0]) * (vector ? 2 : 1);
  if (dtype !== "BF16" || size % ALIGNMENT !== 0) throw new Error(`${name} is not as SmolLM2's tensors are.`);
  offset += size;
  return [
    text(RENAMED.reduce((renamed, [from, to]) => renamed.replace(from, to), name)),
    u32(shape.length),
    ...shape.toReversed().map(u64),
    u32(vector ? TENSOR_TYPES.f32 : TENSOR_TYPES.bf16),
    u64(offset - size),
  ];
});
const header = Buffer.concat([
  Buffer.from("GGUF"),
  u32(3),
  u64(tensors.length),
  u64(metadata.length),
  ...metadata.flatMap(([key, value]) => [text(key), ...value]),
  ...descriptions,
]);

const file = openSync(out, "w");
writeFileSync(file, Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT));
for (const [name, tensor] of tensors) writeFileSync(file, dataOf(name, tensor));
closeSync(file);
