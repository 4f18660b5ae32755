"""Puts a frame's pieces on the screen with one shader.

Software OpenGL spends its time on pixels, so there only the bands in which this frame differs
from the last are drawn again, unless the window shakes. A graphics card draws every frame whole.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any
from weakref import WeakKeyDictionary

from pyglet import gl, image
from pyglet.graphics.shader import Shader, ShaderProgram

from xtmines.platform.damage import changed_bands
from xtmines.platform.frame import VERTEX_SIZE, Box, Frame, Picture, Piece

# With a `flat` colour, Mesa would draw each quad as two triangles, and shade their seam twice.
_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 tint;
uniform vec4 view;
out vec2 texel;
out vec4 colour;
void main() {
    texel = corner.zw;
    colour = tint;
    gl_Position = vec4((corner.xy + view.zw) / view.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}"""

# Texels blend only in the one pixel that straddles their seam, so pixel art stays crisp and
# even at any zoom, whole or not.
_FRAGMENT_SHADER = """#version 330 core
in vec2 texel;
in vec4 colour;
uniform sampler2D sheet;
out vec4 result;
void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 sharp = seam + clamp((texel - seam) / max(fwidth(texel), 1e-4), -0.5, 0.5);
    result = textureLod(sheet, sharp / textureSize(sheet, 0), 0.0) * colour;
}"""


class Renderer:
    """Draws frames in a pyglet window."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._program = ShaderProgram(
            Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment")
        )
        self._array, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(1, self._buffer)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glEnableVertexAttribArray(0)
        gl.glVertexAttribPointer(0, 4, gl.GL_FLOAT, False, VERTEX_SIZE, 0)
        gl.glEnableVertexAttribArray(1)
        gl.glVertexAttribPointer(1, 4, gl.GL_UNSIGNED_BYTE, True, VERTEX_SIZE, VERTEX_SIZE - 4)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._draws_in_bands = False
        self._is_on_trial = "llvmpipe" in gl.gl_info.get_renderer()
        self._textures: WeakKeyDictionary[Picture, Any] = WeakKeyDictionary()
        self._last: Frame | None = None
        self._size: tuple[int, int] | None = None

    def forget(self) -> None:
        """The window has lost its picture, so the next frame is drawn whole."""
        self._last = None

    def draw(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        if frame == last:
            return
        if self._size not in (None, frame.size):
            # Mesa may hold on to a buffer of the old size until the next flip.
            self._window.flip()
        self._size = frame.size
        # pyglet binds things of its own whenever the window changes size.
        self._program.use()
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glViewport(0, 0, *frame.size)
        gl.glClearColor(*(channel / 255 for channel in frame.backdrop))
        self._program["view"] = (*frame.size, *frame.shake)
        if self._draws_in_bands and last and not any((*last.shake, *frame.shake)):
            self._paint_bands(frame, changed_bands(last, frame))
        else:
            self._paint(frame.pieces)
        if self._is_on_trial:
            self._flip_on_trial(*frame.size)
        else:
            self._window.flip()

    def _paint_bands(self, frame: Frame, bands: list[Box]) -> None:
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for band in bands:
            left, top, right, bottom = band
            gl.glScissor(left, frame.size[1] - bottom, right - left, bottom - top)
            self._paint(_touching(frame.pieces, band))
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _paint(self, pieces: Sequence[Piece]) -> None:
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        vertices = b"".join([piece.vertices for piece in pieces])
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        first = 0
        for texture, run in groupby(pieces, key=lambda piece: piece.texture):
            count = sum(len(piece.vertices) for piece in run) // VERTEX_SIZE
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._uploaded(texture).id)
            gl.glDrawArrays(gl.GL_TRIANGLES, first, count)
            first += count

    def _uploaded(self, texture: object) -> Any:
        if not isinstance(texture, Picture):
            return texture
        if texture not in self._textures:
            pixels = image.ImageData(texture.width, texture.height, "RGBA", texture.pixels)
            self._textures[texture] = pixels.get_texture()
        return self._textures[texture]

    def _flip_on_trial(self, width: int, height: int) -> None:
        """Bands need what was drawn to be there after a flip, which OpenGL does not promise."""
        before, after = (gl.GLuint * width)(), (gl.GLuint * width)()
        middle_row = (0, height // 2, width, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glReadPixels(*middle_row, before)
        self._window.flip()
        gl.glReadPixels(*middle_row, after)
        if len(set(before)) > 1:  # A row of one colour could be the same by chance.
            self._is_on_trial, self._draws_in_bands = False, before[:] == after[:]


def _touching(pieces: Sequence[Piece], band: Box) -> list[Piece]:
    left, top, right, bottom = band
    return [
        piece
        for piece in pieces
        if (box := piece.box)[1] < bottom and top < box[3] and box[0] < right and left < box[2]
    ]
