<?xml version="1.0" encoding="UTF-8"?>
<!-- The French and Chinese text is model-translated. -->
<component type="desktop-application">
  <id>org.qsnake.qsnake</id>
  <name>qsnake</name>
  <summary>Play Snake and design your own levels</summary>
  <summary xml:lang="fr">Jouez au serpent et créez vos propres niveaux</summary>
  <summary xml:lang="zh-CN">玩贪吃蛇，设计自己的关卡</summary>
  <description>
    <p>
      Steer a growing snake past walls and through portals, with food that speeds it up or swaps
      its head and tail. Play a campaign, a daily challenge or a match of up to six snakes.
    </p>
    <p xml:lang="fr">
      Guidez un serpent qui grandit entre les murs et à travers les portails, avec une nourriture
      qui l’accélère ou échange sa tête et sa queue. Jouez une campagne, un défi du jour ou un match
      jusqu’à six serpents.
    </p>
    <p xml:lang="zh-CN">操控不断变长的蛇绕过墙壁、穿过传送门；有的食物会让它加速，有的会让它头尾互换。可以玩闯关、每日挑战，或最多六条蛇的对战。</p>
    <p>Every game is recorded, and the level editor checks your level as you draw it.</p>
    <p xml:lang="fr">Chaque partie est enregistrée, et l’éditeur de niveaux vérifie votre niveau pendant que vous le dessinez.</p>
    <p xml:lang="zh-CN">每局游戏都会被记录，关卡编辑器会在你绘制时即时检查关卡。</p>
  </description>
  <launchable type="desktop-id">qsnake.desktop</launchable>
  <provides>
    <binary>qsnake</binary>
    <mediatype>application/x-qsnake-level</mediatype>
    <mediatype>application/x-qsnake-pack</mediatype>
    <mediatype>application/x-qsnake-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
