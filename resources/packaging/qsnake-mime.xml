<?xml version="1.0" encoding="UTF-8"?>
<!-- The French and Chinese text is model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qsnake-level">
    <comment>qsnake level</comment>
    <comment xml:lang="fr">niveau qsnake</comment>
    <comment xml:lang="zh_CN">qsnake 关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="qsnake"/>
    <glob pattern="*.snake"/>
    <magic>
      <match type="string" offset="0:3" value="qsnake level "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-qsnake-pack">
    <comment>qsnake level pack</comment>
    <comment xml:lang="fr">pack de niveaux qsnake</comment>
    <comment xml:lang="zh_CN">qsnake 关卡包</comment>
    <sub-class-of type="text/plain"/>
    <icon name="qsnake"/>
    <glob pattern="*.snakepack"/>
    <magic>
      <match type="string" offset="0:3" value="qsnake pack "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-qsnake-replay">
    <comment>qsnake replay</comment>
    <comment xml:lang="fr">rediffusion qsnake</comment>
    <comment xml:lang="zh_CN">qsnake 回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="qsnake"/>
    <glob pattern="*.snakereplay"/>
    <magic>
      <match type="string" offset="0:256" value="&quot;qsnake replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
