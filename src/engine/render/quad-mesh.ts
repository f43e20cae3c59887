import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer.pure.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.pure.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.pure.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import type { Box } from './box.ts';
import { createSpriteMaterial, NEAR_QUARTERS } from './sprite-material.ts';
import { capacityOf, FLOATS_A_QUARTER, FLOATS_A_RECORD, MARGIN } from './sprite-record.ts';

/** Across and down: upper left and right, then lower left and right. */
const CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** One dynamic mesh of textured quads: one draw call, however many there are. */
export class QuadMesh {
  readonly node: Mesh;
  private readonly material: ShaderMaterial;
  private buffer: Buffer | undefined;

  /** Meshes are drawn in rising `order`. */
  constructor(
    scene: Scene,
    readonly order: number,
    parent: TransformNode | null = null,
  ) {
    this.material = createSpriteMaterial(scene);
    this.node = new Mesh('quads', scene, parent);
    this.node.material = this.material;
    // The quads move every frame, so their bounds are not worth keeping.
    this.node.doNotSyncBoundingInfo = true;
  }

  setTexture(texture: BaseTexture): void {
    this.material.setTexture('sheet', texture);
  }

  /** Nothing shows outside this box of the screen. */
  setClip({ x, y, width, height }: Box): void {
    this.material.setVector4('clip', new Vector4(x, y, x + width, y + height));
  }

  /** Draws the first `count` of `records`. */
  render(records: Float32Array, count: number): void {
    const { node } = this;
    if (this.buffer?.getData() !== records) this.buffer = this.allocate(records);
    const onGpu = this.buffer.getBuffer();
    const bytes = (MARGIN + count * FLOATS_A_RECORD) * records.BYTES_PER_ELEMENT;
    // Past Buffer.updateDirectly, which would forget the data that restores a lost context.
    if (onGpu) node.getEngine().updateDynamicVertexBuffer(onGpu, records, 0, bytes);
    node.computeWorldMatrix();
    for (const part of node.subMeshes) {
      part.indexCount = count * QUAD_INDICES.length;
      node.render(part, true);
    }
  }

  dispose(): void {
    this.node.dispose();
    this.material.dispose();
    this.buffer?.dispose();
  }

  private allocate(records: Float32Array): Buffer {
    const { node } = this;
    const engine = node.getEngine();
    const quads = capacityOf(records);
    const corners = new Float32Array(quads * CORNERS.length);
    const indices = new Uint32Array(quads * QUAD_INDICES.length);
    for (let quad = 0; quad < quads; quad++) {
      corners.set(CORNERS, quad * CORNERS.length);
      QUAD_INDICES.forEach((corner, i) => (indices[quad * QUAD_INDICES.length + i] = quad * 4 + corner));
    }
    node.setVerticesBuffer(new VertexBuffer(engine, corners, 'position', { stride: 2, size: 2 }));

    this.buffer?.dispose();
    const buffer = new Buffer(engine, records, true, FLOATS_A_QUARTER);
    NEAR_QUARTERS.forEach((name, index) => {
      const layout = { stride: FLOATS_A_QUARTER, size: FLOATS_A_QUARTER, offset: index * FLOATS_A_QUARTER };
      node.setVerticesBuffer(new VertexBuffer(engine, buffer, name, layout));
    });
    node.setIndices(indices, quads * 4);
    return buffer;
  }
}
