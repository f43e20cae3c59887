/**
 * The features of Babylon that the game never uses, though code that it does use names them. Each is a pattern for
 * `Class.method` or `function`. In the built game they throw, so take one off the list to use it.
 */
const FEATURES = {
  'reading and writing scenes': [
    /\w+\.(serialize|Parse\w*|parseSerializedObject|_parseFromContent)/,
    /SerializationHelper\.\w+/,
    /\w+\.(_queueLoad|delayLoad|_loadDelayedFileAsync)/,
  ],
  'copying meshes, materials and controls': [
    /\w*(Mesh|Node|Material|Texture|Camera|Control|Configuration|Curves)\.(clone|_copySource)/,
    /Geometry\.copy\w*/,
  ],
  'loading files': [
    /\w*Engine\.(createTexture|_createTextureBase|_loadFile\w*)/,
    /\w+\._getFromCache/,
    /Scene\._loadFile\w*/,
    /WebRequest\.\w+/,
    /(Tools\.)?(Load(File|Image|Script)|RequestFile|ReadFile)\w*/,
  ],
  'input and picking': [
    /InputManager\.(attachControl|_process\w+|setPointerOverMesh|_setCursor\w+)/,
    /AdvancedDynamicTexture\.(attach\w*|_translateToPicking|_doPicking|pick|_focusNextElement)/,
    /(Control|Container)\.(_processPicking|_processObservables|_onPointer\w+)/,
    /\w*Mesh\.intersects\w*/,
  ],
  'full-screen GUI, and GUI that follows meshes': [
    /AdvancedDynamicTexture\.(Create\w+|_onResize|_getGlobalViewport)/,
    /Control\._moveToProjectedPosition/,
  ],
  'building and reshaping meshes': [
    /VertexData\.\w+/,
    /(Abstract)?Mesh\._?refreshBoundingInfo/,
    /\w*Mesh\.(convertTo\w+|_convertTo\w+|_getData|_getLinesIndexBuffer|_generatePointsArray)/,
  ],
  'bones and morphs': [/\w*Mesh\._?(applySkeleton|ApplySkeleton)/, /Prepare\w+ForMorphTargets/],
  'instanced meshes, but for thin ones': [/Mesh\.(_renderWithInstances|_updateInstancedBuffers)/],
  'turning and perspective': [
    /TransformNode\.(lookAt|rotate\w*|translate|setParent|setAbsolutePosition|setDirection)/,
    /Matrix\.(Perspective\w+|Oblique\w+|Reflection\w+|decompose)/,
  ],
  'render targets and post-processing': [
    /\w*Engine\.(createRenderTargetTexture|_?createDepthStencilTexture|bindFramebuffer|_rescaleTexture)/,
    /\w*Engine\.(unBindFramebuffer|resolveFramebuffer)/,
    /\w*RenderTargetWrapper\.\w+/,
    /Scene\._render(RenderTarget|WithFrameGraph\w*)/,
    /(ImageProcessingConfiguration|ColorCurves)\.(_?bind|Bind)/,
    /PrepareUniformsForImageProcessing/,
    /Color[34]\.to(Linear|Gamma)Space\w*/,
  ],
  "the scene's own passes, as the stage draws each mesh itself": [
    /Scene\.(_processSubCameras|_renderForCamera|_evaluateActiveMeshes|_(bind|clear)FrameBuffer|animate)/,
    /RenderingGroup\.\w+/,
    /\w+\.([iI]sInFrustum|isCompletelyInFrustum|getLOD)/,
  ],
  "the scene's uniform buffer, and conditions in shaders": [
    /Scene\.finalizeSceneUbo/,
    /Build(Sub)?Expression/,
  ],
  'reading textures back': [/BaseTexture\._?readPixels\w*/],
  'floating origin': [/OverrideMatrixFunctions/],
  'closing down, as the stage lasts as long as the page': [/(Scene|Camera|\w*Engine)\.dispose/],
};

const patterns = Object.values(FEATURES).flatMap((feature) => feature.map(({ source }) => source));

export const LEFT_OUT = new RegExp(`^(${patterns.join('|')})$`);
