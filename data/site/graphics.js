/** Draws Python's frames with WebGL 2. The shaders are the desktop's, in OpenGL ES. */

const VERTEX_SIZE = 20;
const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 tint;
uniform vec4 view;
out vec2 texel;
out vec4 colour;
void main() {
  texel = corner.zw;
  colour = tint;
  gl_Position = vec4((corner.xy + view.zw) / view.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec2 texel;
in vec4 colour;
uniform sampler2D sheet;
out vec4 result;
void main() {
  vec2 seam = floor(texel + 0.5);
  vec2 sharp = seam + clamp((texel - seam) / max(fwidth(texel), 1e-4), -0.5, 0.5);
  result = textureLod(sheet, sharp / vec2(textureSize(sheet, 0)), 0.0) * colour;
}`;

/** @typedef {{getBuffer(): {data: Uint8Array, release(): void}}} Bytes Python's, not copied. */

/**
 * @param {Bytes} bytes
 * @param {(data: Uint8Array) => void} use
 */
function borrow(bytes, use) {
  const buffer = bytes.getBuffer();
  use(buffer.data);
  buffer.release();
}

export class Graphics {
  /** How many frames were drawn. */
  frames = 0;
  /** @type {Map<number, WebGLTexture | null>} */
  #textures = new Map();
  /** @type {WebGLUniformLocation | null} */
  #view = null;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.prepare();
  }

  /** At the start, and when a lost context is given back. */
  prepare() {
    const { gl } = this;
    this.#textures.clear();
    const program = gl.createProgram();
    const sources = { [gl.VERTEX_SHADER]: VERTEX_SHADER, [gl.FRAGMENT_SHADER]: FRAGMENT_SHADER };
    for (const [kind, source] of Object.entries(sources)) {
      const shader = gl.createShader(Number(kind));
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#view = gl.getUniformLocation(program, "view");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, VERTEX_SIZE, 0);
    gl.enableVertexAttribArray(1);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_SIZE, VERTEX_SIZE - 4);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    // A driver compiles at the first draw, which can then happen while Python loads.
    gl.bufferData(gl.ARRAY_BUFFER, 3 * VERTEX_SIZE, gl.STREAM_DRAW);
    this.#bind(0);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 1, 1);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.flush();
  }

  /**
   * @param {number} number
   * @param {number} width
   * @param {number} height
   * @param {Bytes} pixels
   */
  upload(number, width, height, pixels) {
    const { gl } = this;
    this.#bind(number);
    borrow(pixels, (data) => {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    });
  }

  /**
   * @param {number} number
   * @param {{canvas: OffscreenCanvas}} paper
   */
  photograph(number, paper) {
    const { gl } = this;
    this.#bind(number);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, paper.canvas);
  }

  /** @param {number} number */
  release(number) {
    this.gl.deleteTexture(this.#textures.get(number) ?? null);
    this.#textures.delete(number);
  }

  /**
   * @param {Bytes} plan
   * @param {Bytes} vertices
   */
  draw(plan, vertices) {
    const { gl } = this;
    borrow(vertices, (data) => gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW));
    borrow(plan, (data) => {
      const [width, height, red, green, blue, , across, down, ...runs] = new Int32Array(
        data.slice().buffer,
      );
      if (gl.canvas.width !== width) gl.canvas.width = width;
      if (gl.canvas.height !== height) gl.canvas.height = height;
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.uniform4f(this.#view, width, height, across, down);
      gl.clearColor(red / 255, green / 255, blue / 255, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (let at = 0, first = 0; at < runs.length; first += runs[at + 1], at += 2) {
        this.#bind(runs[at]);
        gl.drawArrays(gl.TRIANGLES, first, runs[at + 1]);
      }
    });
    this.frames += 1;
  }

  /** Settles once all that was drawn so far is on the screen. */
  async finished() {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await new Promise((resolve) => setTimeout(resolve, 8));
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    gl.deleteSync(fence);
  }

  /** @param {number} number */
  #bind(number) {
    const { gl } = this;
    const known = this.#textures.get(number);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (known) return;
    this.#textures.set(number, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
}
