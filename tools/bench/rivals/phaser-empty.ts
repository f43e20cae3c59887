import Phaser from 'phaser';

new Phaser.Game({ type: Phaser.WEBGL, width: innerWidth, height: innerHeight, scene: {} });
