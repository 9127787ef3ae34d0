#include "render/gl_sight.hpp"

#include "base/text.hpp"
#include "platform/open_gl.hpp"
#include "platform/web_page.hpp"

namespace pathscope {
namespace {

constexpr const char* kCoverAll = R"(#version 150
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }
)";

// `lead` is negative when the line crosses a cell's side before its top or bottom, and zero at a
// corner.
constexpr const char* kWalkLine = R"(#version 150
uniform sampler2D map;
uniform ivec3 eye_and_rule;  // the rule is how many of a corner's two side cells may be walls
out vec4 seen;

int wall(ivec2 cell) { return int(texelFetch(map, cell, 0).r == 0.0); }

void main() {
  ivec2 target = ivec2(gl_FragCoord.xy);
  ivec2 cell = eye_and_rule.xy;
  ivec2 span = abs(target - cell);
  ivec2 way = sign(target - cell);
  int lead = span.y - span.x;
  bool clear = wall(cell) + wall(target) == 0;
  while (clear && cell != target) {
    ivec2 move = ivec2(lead <= 0, lead >= 0);
    if (lead == 0) clear = wall(cell + ivec2(way.x, 0)) + wall(cell + ivec2(0, way.y)) <= eye_and_rule.z;
    cell += move * way;
    lead += 2 * (move.x * span.y - move.y * span.x);
    clear = clear && wall(cell) == 0;
  }
  seen = vec4(clear ? 1.0 / 255.0 : 0.0);
}
)";

void size_texture(GLuint texture, const Grid& grid) {
  PATHSCOPE_GL(BindTexture)(GL_TEXTURE_2D, texture);
  PATHSCOPE_GL(TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  PATHSCOPE_GL(TexImage2D)(GL_TEXTURE_2D, 0, GL_R8, grid.width(), grid.height(), 0, GL_RED,
                           GL_UNSIGNED_BYTE, nullptr);
}

}  // namespace

std::string GlSight::renderer() {
  return reinterpret_cast<const char*>(PATHSCOPE_GL(GetString)(GL_RENDERER));
}

bool GlSight::is_hardware() {
  // WebGL need not be able to read one channel back.
  if (is_in_browser()) return false;
  const std::string name = lower_case(renderer());
  const auto named = [&](const char* word) { return contains(name, word); };
  return !named("llvmpipe") && !named("softpipe") && !named("software") && !named("swiftshader");
}

void GlSight::make_program() {
  program_ = PATHSCOPE_GL(CreateProgram)();
  for (const auto& [kind, source] :
       {std::pair{GL_VERTEX_SHADER, kCoverAll}, {GL_FRAGMENT_SHADER, kWalkLine}}) {
    const GLuint shader = PATHSCOPE_GL(CreateShader)(kind);
    PATHSCOPE_GL(ShaderSource)(shader, 1, &source, nullptr);
    PATHSCOPE_GL(CompileShader)(shader);
    PATHSCOPE_GL(AttachShader)(program_, shader);
  }
  PATHSCOPE_GL(LinkProgram)(program_);
  PATHSCOPE_GL(GenVertexArrays)(1, &vertex_array_);
  PATHSCOPE_GL(GenFramebuffers)(1, &frame_buffer_);
  PATHSCOPE_GL(GenTextures)(1, &map_);
  PATHSCOPE_GL(GenTextures)(1, &result_);
}

void GlSight::upload(const Grid& grid) {
  const bool resized = !uploaded_ || !uploaded_->same_size(grid);
  if (resized) {
    size_texture(result_, grid);
    size_texture(map_, grid);
  }
  PATHSCOPE_GL(BindTexture)(GL_TEXTURE_2D, map_);
  PATHSCOPE_GL(PixelStorei)(GL_UNPACK_ALIGNMENT, 1);
  std::vector<std::uint8_t> is_free(grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    if (!resized && grid.shares_row(*uploaded_, y)) continue;
    std::ranges::transform(grid.row(y), is_free.begin(),
                           [](Terrain cell) { return cell != kWall; });
    PATHSCOPE_GL(TexSubImage2D)(GL_TEXTURE_2D, 0, 0, y, grid.width(), 1, GL_RED, GL_UNSIGNED_BYTE,
                                is_free.data());
  }
  uploaded_ = grid;
}

std::optional<std::vector<std::uint8_t>> GlSight::visible_cells(const Grid& grid, Corners corners,
                                                                Cell eye) {
  GLint largest = 0;
  GLint linked = GL_FALSE;
  PATHSCOPE_GL(GetIntegerv)(GL_MAX_TEXTURE_SIZE, &largest);
  if (program_ == 0) make_program();
  PATHSCOPE_GL(GetProgramiv)(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE || std::max(grid.width(), grid.height()) > largest) return std::nullopt;

  upload(grid);
  PATHSCOPE_GL(BindFramebuffer)(GL_FRAMEBUFFER, frame_buffer_);
  PATHSCOPE_GL(FramebufferTexture2D)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, result_,
                                     0);
  std::optional<std::vector<std::uint8_t>> visible;
  if (PATHSCOPE_GL(CheckFramebufferStatus)(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    PATHSCOPE_GL(UseProgram)(program_);
    const GLint uniform = PATHSCOPE_GL(GetUniformLocation)(program_, "eye_and_rule");
    PATHSCOPE_GL(Uniform3i)(uniform, eye.x, eye.y, static_cast<int>(corners));
    PATHSCOPE_GL(BindVertexArray)(vertex_array_);
    PATHSCOPE_GL(Viewport)(0, 0, grid.width(), grid.height());
    PATHSCOPE_GL(Disable)(GL_DITHER);
    PATHSCOPE_GL(DrawArrays)(GL_TRIANGLES, 0, 3);
    PATHSCOPE_GL(PixelStorei)(GL_PACK_ALIGNMENT, 1);
    PATHSCOPE_GL(ReadPixels)(0, 0, grid.width(), grid.height(), GL_RED, GL_UNSIGNED_BYTE,
                             visible.emplace(grid.cell_count()).data());
  }
  PATHSCOPE_GL(BindFramebuffer)(GL_FRAMEBUFFER, 0);
  return visible;
}

}  // namespace pathscope
