/*! The pictures are Twemoji, copyright Twitter, Inc. and other contributors
 * (https://github.com/jdecked/twemoji), unchanged, under the Creative Commons Attribution 4.0
 * licence: https://creativecommons.org/licenses/by/4.0/legalcode */
import alien from "@iconify-icons/twemoji/alien-monster";
import bird from "@iconify-icons/twemoji/bird";
import carrot from "@iconify-icons/twemoji/carrot";
import dino from "@iconify-icons/twemoji/sauropod";
import fox from "@iconify-icons/twemoji/fox";
import sapphire from "@iconify-icons/twemoji/gem-stone";
import kitten from "@iconify-icons/twemoji/cat-face";
import brick from "@iconify-icons/twemoji/brick";
import ball from "@iconify-icons/twemoji/soccer-ball";
import bamboo from "@iconify-icons/twemoji/tanabata-tree";
import bone from "@iconify-icons/twemoji/bone";
import rock from "@iconify-icons/twemoji/rock";
import rabbit from "@iconify-icons/twemoji/rabbit-face";
import star from "@iconify-icons/twemoji/star";
import turtle from "@iconify-icons/twemoji/turtle";
import apricot from "@iconify-icons/twemoji/peach";
import pearl from "@iconify-icons/twemoji/white-circle";
import topaz from "@iconify-icons/twemoji/large-orange-diamond";
import owl from "@iconify-icons/twemoji/owl";
import butterfly from "@iconify-icons/twemoji/butterfly";
import bat from "@iconify-icons/twemoji/bat";
import tree from "@iconify-icons/twemoji/deciduous-tree";
import lantern from "@iconify-icons/twemoji/red-paper-lantern";
import dog from "@iconify-icons/twemoji/dog-face";
import fish from "@iconify-icons/twemoji/fish";
import frog from "@iconify-icons/twemoji/frog";
import mouse from "@iconify-icons/twemoji/mouse-face";
import bee from "@iconify-icons/twemoji/honeybee";
import spider from "@iconify-icons/twemoji/spider";
import snake from "@iconify-icons/twemoji/snake";
import ghost from "@iconify-icons/twemoji/ghost";
import robot from "@iconify-icons/twemoji/robot";
import rocket from "@iconify-icons/twemoji/rocket";
import ufo from "@iconify-icons/twemoji/flying-saucer";
import car from "@iconify-icons/twemoji/automobile";
import apple from "@iconify-icons/twemoji/red-apple";
import banana from "@iconify-icons/twemoji/banana";
import cheese from "@iconify-icons/twemoji/cheese-wedge";
import coin from "@iconify-icons/twemoji/coin";
import bomb from "@iconify-icons/twemoji/bomb";
import heart from "@iconify-icons/twemoji/red-heart";
import key from "@iconify-icons/twemoji/key";
import fire from "@iconify-icons/twemoji/fire";
import cactus from "@iconify-icons/twemoji/cactus";
import mushroom from "@iconify-icons/twemoji/mushroom";
import penguin from "@iconify-icons/twemoji/penguin";
import bear from "@iconify-icons/twemoji/bear";
import lion from "@iconify-icons/twemoji/lion";
import monkey from "@iconify-icons/twemoji/monkey-face";
import pig from "@iconify-icons/twemoji/pig-face";
import chicken from "@iconify-icons/twemoji/chicken";
import egg from "@iconify-icons/twemoji/egg";
import cookie from "@iconify-icons/twemoji/cookie";
import balloon from "@iconify-icons/twemoji/balloon";
import shark from "@iconify-icons/twemoji/shark";
import pointer from "@iconify-icons/twemoji/up-arrow";
import cloud from "@iconify-icons/twemoji/cloud";

/** By kind. Only what is named here is bundled. */
export const ICONS: ReadonlyMap<string, { body: string }> = new Map(
  Object.entries({
    alien,
    bird,
    carrot,
    dino,
    dinosaur: dino,
    fox,
    sapphire,
    gem: sapphire,
    diamond: sapphire,
    kitten,
    cat: kitten,
    brick,
    wall: brick,
    ball,
    bamboo,
    bone,
    rock,
    rabbit,
    bunny: rabbit,
    star,
    spinstar: star,
    turtle,
    apricot,
    peach: apricot,
    pearl,
    topaz,
    owl,
    butterfly,
    moth: butterfly,
    bat,
    tree,
    lantern,
    dog,
    puppy: dog,
    fish,
    frog,
    mouse,
    bee,
    spider,
    snake,
    ghost,
    robot,
    rocket,
    spaceship: rocket,
    ufo,
    car,
    apple,
    banana,
    cheese,
    coin,
    bomb,
    heart,
    key,
    fire,
    cactus,
    mushroom,
    penguin,
    bear,
    lion,
    monkey,
    pig,
    chicken,
    egg,
    cookie,
    balloon,
    shark,
    pointer,
    arrow: pointer,
    cloud,
  }),
);
