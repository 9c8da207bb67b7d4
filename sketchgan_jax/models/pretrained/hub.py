"""Pretrained weights, from the Hugging Face hub or from a folder."""

import hashlib
import re
from pathlib import Path

import numpy as np

from sketchgan_jax.errors import UserError

_FILE = "model.safetensors"
# The commits that the results were measured with. Any other model is taken as it is today.
_REVISIONS = {
    "facebook/dinov2-small": "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "timm/inception_v3.tv_in1k": "393d84cc85c467d8fbc0dc81a65c04e87a32572c",
    "timm/resnet18.a1_in1k": "491b427b45c94c7fb0e78b5474cc919aff584bbf",
    "timm/resnet18.tv_in1k": "bbd144b3e5565108aad885f145491d11bc6ce807",
    "timm/vit_small_patch16_224.dino": "10e440b8a34dfd657a90f2fcaa988c6b6a2f0da4",
}


def load_weights(name: str) -> dict[str, np.ndarray]:
    """The arrays of a hub model such as "timm/resnet18.a1_in1k", or of a folder, as float32."""
    import safetensors.numpy

    local = Path(name).expanduser() / _FILE
    file = local if local.is_file() else _fetch(name).resolve()
    content = file.read_bytes()
    try:
        # The hub's cache names each file by its digest.
        if len(file.name) == 64 and hashlib.sha256(content).hexdigest() != file.name:
            raise safetensors.SafetensorError("it fails its checksum")
        arrays = safetensors.numpy.load(content)
    except safetensors.SafetensorError as error:
        mend = "Copy it again" if file == local else "Delete it, and it is fetched again"
        raise UserError(f"{file} is damaged ({error}). {mend}.") from None
    return {key: np.asarray(x, np.float32) for key, x in arrays.items()}


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISIONS.get(name)
    if not revision and (Path(name).is_dir() or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name)):
        raise UserError(f"{name} is neither a folder that holds {_FILE} nor a hub's OWNER/NAME.")
    if isinstance(cached := try_to_load_from_cache(name, _FILE, revision=revision), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(name, _FILE, revision=revision))
    except (OSError, ValueError) as error:
        raise UserError(
            f"Cannot fetch {name} from huggingface.co ({type(error).__name__}), and no folder of "
            f"that name holds a {_FILE}. Check the name, connect, or name such a folder."
        ) from None
