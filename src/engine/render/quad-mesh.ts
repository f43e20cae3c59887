import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer.pure.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.pure.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.pure.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import type { Box } from './box.ts';
import { createSpriteMaterial } from './sprite-material.ts';

/** x, y, u, v and a packed colour. */
export const WORDS_PER_VERTEX = 5;
export const WORDS_PER_QUAD = 4 * WORDS_PER_VERTEX;
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** One dynamic mesh of textured quads: one draw call, however many there are. */
export class QuadMesh {
  readonly node: Mesh;
  private readonly material: ShaderMaterial;
  private buffer: Buffer | undefined;

  /** Meshes are drawn in rising `order`. */
  constructor(scene: Scene, order: number, parent: TransformNode | null = null) {
    this.material = createSpriteMaterial(scene);
    this.node = new Mesh('quads', scene, parent);
    this.node.material = this.material;
    this.node.alphaIndex = order;
    // The quads move every frame, so their bounds are not worth keeping.
    this.node.alwaysSelectAsActiveMesh = true;
    this.node.doNotSyncBoundingInfo = true;
    this.node.isVisible = false;
  }

  setTexture(texture: BaseTexture): void {
    this.material.setTexture('sheet', texture);
  }

  /** Nothing shows outside this box of the screen. */
  setClip({ x, y, width, height }: Box): void {
    this.material.setVector4('clip', new Vector4(x, y, x + width, y + height));
  }

  /** Shows the first `count` quads of `vertices`. */
  upload(vertices: Float32Array, count: number): void {
    this.node.isVisible = count > 0;
    if (count === 0) return;
    if (this.buffer?.getData() !== vertices) this.buffer = this.allocate(vertices);
    const onGpu = this.buffer.getBuffer();
    const bytes = count * WORDS_PER_QUAD * vertices.BYTES_PER_ELEMENT;
    // Past Buffer.updateDirectly, which would forget the data that restores a lost context.
    if (onGpu) this.node.getEngine().updateDynamicVertexBuffer(onGpu, vertices, 0, bytes);
    for (const part of this.node.subMeshes) part.indexCount = count * QUAD_INDICES.length;
  }

  dispose(): void {
    this.node.dispose();
    this.material.dispose();
    this.buffer?.dispose();
  }

  private allocate(vertices: Float32Array): Buffer {
    const engine = this.node.getEngine();
    const quads = vertices.length / WORDS_PER_QUAD;
    this.buffer?.dispose();
    const buffer = new Buffer(engine, vertices, true, WORDS_PER_VERTEX);
    const attribute = (kind: string, word: number, size: number, type: number): void => {
      const normalized = type !== VertexBuffer.FLOAT;
      const layout = { stride: buffer.byteStride, offset: word * 4, useBytes: true, size, type, normalized };
      this.node.setVerticesBuffer(new VertexBuffer(engine, buffer, kind, layout), true, quads * 4);
    };
    attribute('position', 0, 2, VertexBuffer.FLOAT);
    attribute('uv', 2, 2, VertexBuffer.FLOAT);
    attribute('tint', 4, 4, VertexBuffer.UNSIGNED_BYTE);

    const indices = new Uint32Array(quads * QUAD_INDICES.length);
    for (let quad = 0; quad < quads; quad++) {
      QUAD_INDICES.forEach((corner, i) => (indices[quad * QUAD_INDICES.length + i] = quad * 4 + corner));
    }
    this.node.setIndices(indices, quads * 4);
    // Babylon looks for bounds of its own on a part that draws less than the whole mesh.
    for (const part of this.node.subMeshes) part.setBoundingInfo(this.node.getBoundingInfo());
    return buffer;
  }
}
