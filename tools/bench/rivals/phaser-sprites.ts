import Phaser from 'phaser';
import { paintSheet, PICTURES, populate, SCENE, SIDE } from '../page/sprite-scene.ts';

class Sprites extends Phaser.Scene {
  private move?: () => void;

  create(): void {
    const sheet = this.textures.addCanvas('sheet', paintSheet());
    PICTURES.forEach((_, index) => sheet?.add(index, 0, index * SIDE, 0, SIDE, SIDE));
    // An Image is Phaser's lighter sprite, without animations.
    this.move = populate((picture, x, y) => this.add.image(x, y, 'sheet', picture));
  }

  override update(): void {
    this.move?.();
  }
}

new Phaser.Game({ ...SCENE, type: Phaser.WEBGL, transparent: true, antialiasGL: false, scene: Sprites });
