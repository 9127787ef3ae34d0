#include "render/textures.hpp"

#include <SDL_opengl.h>

namespace pathscope {

unsigned Textures::of(const Raster& raster, bool smooth) {
  Texture& texture = textures_[raster.id];
  texture.used = true;
  if (texture.name != 0 && texture.version == raster.version && texture.smooth == smooth)
    return texture.name;
  if (texture.name == 0) glGenTextures(1, &texture.name);
  texture.version = raster.version;
  texture.smooth = smooth;
  glBindTexture(GL_TEXTURE_2D, texture.name);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, smooth ? GL_LINEAR : GL_NEAREST);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, raster.width, raster.height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, raster.pixels.data());
  return texture.name;
}

void Textures::drop_unused() {
  std::erase_if(textures_, [](const auto& entry) {
    if (!entry.second.used) glDeleteTextures(1, &entry.second.name);
    return !entry.second.used;
  });
  for (auto& entry : textures_) entry.second.used = false;
}

}  // namespace pathscope
