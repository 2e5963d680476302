/* Stands in for OpenGL's header, with just what CUDA's headers use of it. */
#ifndef GL_VERSION
#define GL_VERSION 0x1F02

typedef unsigned int GLenum;
typedef unsigned int GLuint;

#endif
